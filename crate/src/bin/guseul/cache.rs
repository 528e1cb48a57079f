//! Where `guseul` keeps what it can do without.

use etcetera::BaseStrategy;
use std::fs;
use std::path::PathBuf;

/// None, where the user has none that can be written to.
pub fn cache_folder() -> Option<PathBuf> {
    let folder = etcetera::choose_base_strategy().ok()?.cache_dir().join("guseul");
    fs::create_dir_all(&folder).and_then(|()| tempfile::tempfile_in(&folder)).ok().map(|_| folder)
}
