fn main() {
    // `include_dir!` does not notice a new or changed file by itself.
    println!("cargo::rerun-if-changed=assets");
}
