# make play          build the game and serve it, with its tables in emberdeep.db
#                    (PORT=8080; LAN=1 also serves phones on this network)
# make build         write the release site to dist/
# make server        build target/release/emberdeep-server
# make package       pack the server and the site into one archive in target/package/
# make test          lints, Rust tests, simulated games and the browser tests
# make test-tables   the long tests of tables: 10,000 games, 200 crashes, a full disk, nginx
# make test-size     print what a first visit downloads
# make test-browsers play a short game in WebKit and Firefox
# make test-update   update the real first release, built from the history, to this one
# make release-edition  freeze content/ as the next folder of editions/, and record how it plays, stores and talks
# make fixtures      record the second edition's test saves and replays again
# make bench         measure the release site beside the last release's, as in docs/performance.md
#                    (ONLY="first taps" for some parts; AGAINST=1 for the first release; RELEASED=folder if it is built)
#                    ONLY=tables measures the server beside boardgame.io instead, as in docs/protocol.md

PORT ?= 8080
AGAINST ?= 2
TOOLS := scripts/tools.sh

.PHONY: play build server package test lint test-rust test-tables test-size test-e2e test-update test-browsers
.PHONY: release-edition fixtures bench bench-site bench-tables tools test-tools

play: build server
	@exec target/release/emberdeep-server --site dist --port $(PORT) $(if $(filter 1,$(LAN)),--host 0.0.0.0)

server: tools
	$(TOOLS) cargo build --release -p emberdeep-server

package: build server
	$(TOOLS) node scripts/package.js

build: tools
	$(TOOLS) trunk build --release

# Most of a release build runs on one core, so the other checks run beside it.
test: test-tools
	$(MAKE) --jobs 2 --old-file test-tools --old-file tools build lint test-rust
	$(MAKE) --jobs 1 --old-file test-tools --old-file build test-e2e

lint: test-tools
	$(TOOLS) cargo fmt --all --check
	$(TOOLS) cargo clippy --workspace --exclude emberdeep --all-targets -- -D warnings
	$(TOOLS) cargo clippy -p emberdeep --all-targets --target wasm32-unknown-unknown -- -D warnings
	npm run --silent lint
	node --test-reporter=dot scripts/layers/check.test.js scripts/site/styles.test.js
	node scripts/layers/main.js
	node scripts/line-width.js src style scripts e2e crates

# The tests have built the simulator. `cargo run` would compile the rules again, with other features.
test-rust: test-tools
	$(TOOLS) cargo test --workspace
	target/debug/emberdeep-sim soak --games 300 --seed 1

test-tables: tools
	$(TOOLS) scripts/test-tools.sh nginx
	FULL=1 $(TOOLS) cargo test --release -p emberdeep-protocol -p emberdeep-server -- --include-ignored --show-output

test-size: test-tools build
	node scripts/bench/size.js

# With the server that the Rust tests have built.
test-e2e: test-tools build
	$(TOOLS) cargo test --workspace --no-run --quiet
	SERVER=target/debug/emberdeep-server npx playwright test

test-update: test-tools build
	scripts/build-release.sh 1
	RELEASED=target/release-1/dist npx playwright test offline/update --grep "first release"

test-browsers: build
	$(TOOLS) scripts/browsers/run.sh

release-edition: tools
	$(TOOLS) cargo run --release -p emberdeep-released --example record
	$(TOOLS) cargo build -p emberdeep-server --bins --examples
	target/debug/examples/freeze

fixtures: tools
	$(TOOLS) cargo run -p emberdeep-sim -- fixtures e2e/fixtures

bench: $(if $(filter-out tables,$(or $(ONLY),site)),bench-site) $(if $(filter tables,$(ONLY)),bench-tables)

bench-tables: test-tools
	$(TOOLS) cargo build --release -p emberdeep-server --bins --examples
	node scripts/bench/tables/main.js

bench-site: test-tools build
	$(if $(RELEASED),,scripts/build-release.sh $(AGAINST))
	$(if $(filter bare,$(or $(ONLY),bare)),$(TOOLS) trunk build --release --config scripts/bench/bare)
	AGAINST=$(AGAINST) $(TOOLS) node scripts/bench/main.js $(filter-out tables,$(ONLY))

tools:
	@$(TOOLS) true

test-tools: tools
	@$(TOOLS) scripts/test-tools.sh
