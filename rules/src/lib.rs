//! The rules of Emberdeep.
