//! Encrypting a push so that only its browser can read it, as RFC 8291 says.

use crate::secrets::{from_base64, random};
use emberdeep_protocol::Subscription;
use ring::aead::{AES_128_GCM, Aad, LessSafeKey, Nonce, UnboundKey};
use ring::agreement::{ECDH_P256, EphemeralPrivateKey, UnparsedPublicKey, agree_ephemeral};
use ring::hmac::{self, HMAC_SHA256, Key};
use ring::rand::SystemRandom;

const RECORD_BYTES: u32 = 4096;
const LAST_RECORD: u8 = 2;

pub struct Recipient {
    key: [u8; 65],
    auth: [u8; 16],
}

impl Recipient {
    pub fn of(subscription: &Subscription) -> Option<Self> {
        let key = from_base64(&subscription.p256dh)?.try_into().ok()?;
        Some(Self { key, auth: from_base64(&subscription.auth)?.try_into().ok()? })
    }

    /// None if the browser's key is not one.
    pub fn seal(&self, text: &str) -> Option<Vec<u8>> {
        let own = EphemeralPrivateKey::generate(&ECDH_P256, &SystemRandom::new()).ok()?;
        let (public, salt) = (own.compute_public_key().ok()?, random().ok()?);
        let theirs = UnparsedPublicKey::new(&ECDH_P256, self.key);
        agree_ephemeral(own, &theirs, |shared| self.seal_with(text, shared, public.as_ref(), salt))
            .ok()?
    }

    fn seal_with(
        &self,
        text: &str,
        shared: &[u8],
        sender: &[u8],
        salt: [u8; 16],
    ) -> Option<Vec<u8>> {
        let source =
            derive(&self.auth, shared, &[b"WebPush: info\0", &self.key[..], sender].concat());
        let part = |name: &[u8]| derive(&salt, source.as_ref(), name);
        let (key, nonce) =
            (part(b"Content-Encoding: aes128gcm\0"), part(b"Content-Encoding: nonce\0"));
        let key = LessSafeKey::new(UnboundKey::new(&AES_128_GCM, &key.as_ref()[..16]).ok()?);
        let nonce = Nonce::try_assume_unique_for_key(&nonce.as_ref()[..12]).ok()?;
        let mut record = [text.as_bytes(), &[LAST_RECORD]].concat();
        key.seal_in_place_append_tag(nonce, Aad::empty(), &mut record).ok()?;
        Some(
            [&salt[..], &RECORD_BYTES.to_be_bytes(), &[sender.len() as u8], sender, &record]
                .concat(),
        )
    }
}

/// The first block of HKDF.
fn derive(salt: &[u8], source: &[u8], purpose: &[u8]) -> hmac::Tag {
    let key = hmac::sign(&Key::new(HMAC_SHA256, salt), source);
    hmac::sign(&Key::new(HMAC_SHA256, key.as_ref()), &[purpose, &[1]].concat())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::secrets::base64;

    #[test]
    fn the_example_in_the_rfc_comes_out() {
        let bytes = |text| from_base64(text).unwrap();
        let key = "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4";
        let sender = "BP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK6PBru3jl7A8";
        let recipient = Recipient {
            key: bytes(key).try_into().unwrap(),
            auth: bytes("BTBZMqHH6r4Tts7J_aSIgg").try_into().unwrap(),
        };
        let sealed = recipient.seal_with(
            "When I grow up, I want to be a watermelon",
            &bytes("kyrL1jIIOHEzg3sM2ZWRHDRB62YACZhhSlknJ672kSs"),
            &bytes(sender),
            bytes("DGv6ra1nlYgDCS1FRnbzlw").try_into().unwrap(),
        );
        let expected = "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmY\
            WAmS6TlzAC8wEqKK6PBru3jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN";
        assert_eq!(base64(sealed.unwrap()), expected);
    }
}
