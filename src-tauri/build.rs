fn main() {
    // The UI is embedded in the binary, and Cargo does not know it.
    println!("cargo::rerun-if-changed=../ui/dist");
    tauri_build::build();
}
