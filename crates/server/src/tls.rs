//! TLS for the two things that the server calls: PostgreSQL and push services.

use rustls::{ClientConfig, RootCertStore};
use std::sync::Arc;

/// Trusts the system's certificates, or those in `SSL_CERT_FILE`.
pub fn client_config() -> anyhow::Result<ClientConfig> {
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
    #[allow(
        deprecated,
        reason = "it lacks post-quantum key exchange, but builds with only a C compiler"
    )]
    let provider = rustls::crypto::ring::default_provider();
    let builder = ClientConfig::builder_with_provider(Arc::new(provider))
        .with_safe_default_protocol_versions()?;
    Ok(builder.with_root_certificates(roots).with_no_client_auth())
}
