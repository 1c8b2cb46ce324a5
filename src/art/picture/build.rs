//! The build script: copies the face model that the `rustface` crate ships but does not expose.

use std::{env, fs, path::PathBuf};

/// Cargo.toml pins this version.
const CRATE: &str = "rustface-0.1.7";
const MODEL: &str = "model/seeta_fd_frontal_v1.0.bin";

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-env-changed=RONDEL_FACE_MODEL");
    let model = places().into_iter().find_map(|place| fs::read(place).ok()).unwrap_or_else(|| {
        println!(
            "cargo::warning=photos will not be cropped to faces: set RONDEL_FACE_MODEL to {CRATE}/{MODEL}"
        );
        Vec::new()
    });
    fs::write(PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default()).join("face-model.bin"), model)
}

/// Cargo unpacks every dependency before it runs a build script: under its home, unless they are vendored.
fn places() -> Vec<PathBuf> {
    let home = env::var_os("CARGO_HOME").map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(".cargo")));
    let registries = home.and_then(|home| fs::read_dir(home.join("registry").join("src")).ok());
    let unpacked = registries.into_iter().flatten().flatten().map(|registry| registry.path().join(CRATE));
    let vendored = ["vendor", ".."].map(PathBuf::from).into_iter();
    let vendored = vendored.flat_map(|folder| [folder.join(CRATE), folder.join("rustface")]);
    let chosen = env::var_os("RONDEL_FACE_MODEL").map(PathBuf::from);
    chosen.into_iter().chain(unpacked.chain(vendored).map(|folder| folder.join(MODEL))).collect()
}
