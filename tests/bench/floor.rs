//! The benchmark's baseline, called the floor: a Rust program that only reads its input.

use std::io::Read;

fn main() -> std::io::Result<()> {
    let mut bytes = Vec::new();
    std::io::stdin().read_to_end(&mut bytes)?;
    std::hint::black_box(bytes);
    Ok(())
}
