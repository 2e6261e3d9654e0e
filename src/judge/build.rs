//! The build script. `include_dir!` does not notice a new golden case, so Cargo is told to.

fn main() {
    for binary in ["codetree_bread", "swea_2383_lunch", "programmers_item_pickup"] {
        println!("cargo::rerun-if-changed=inputs/{binary}");
    }
}
