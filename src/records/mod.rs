//! History, best lists and settings, and the stored documents that hold them.

pub mod storage;
