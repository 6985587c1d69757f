# make play          build the game and serve it (PORT=8080; LAN=1 also serves phones on this network)
# make build         write the release site to dist/
# make test          lints, Rust tests, a soak of the rules, the size budget and the browser tests
# make test-browsers play a short game in WebKit and Firefox
# make bench         measure the release site, and print the table of docs/performance.md (ONLY=taps for one part)

PORT ?= 8080
TOOLS := scripts/tools.sh

.PHONY: play build test lint test-rust test-size test-e2e test-tools test-browsers bench
.NOTPARALLEL:

play: build
	@node scripts/serve.js --port $(PORT) $(if $(filter 1,$(LAN)),--lan)

build:
	$(TOOLS) trunk build --release

test: lint test-rust test-size test-e2e

lint: test-tools
	$(TOOLS) cargo fmt --all --check
	$(TOOLS) cargo clippy --workspace --all-targets -- -D warnings
	$(TOOLS) cargo clippy -p emberdeep --target wasm32-unknown-unknown -- -D warnings
	npm run --silent lint

test-rust:
	$(TOOLS) cargo test --workspace
	$(TOOLS) cargo run -p emberdeep-sim -- soak --games 300 --seed 1

test-size: test-tools build
	node scripts/bench/budget.js

test-e2e: test-tools build
	npx playwright test

test-browsers: build
	$(TOOLS) scripts/browsers/run.sh

bench: test-tools build
	$(TOOLS) trunk build --release --config scripts/bench/bare
	$(TOOLS) node scripts/bench/main.js $(ONLY)

test-tools:
	@$(TOOLS) scripts/test-tools.sh
