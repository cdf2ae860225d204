//! The command carries `features/`, so a file that is added there must rebuild it.

fn main() {
    println!("cargo::rerun-if-changed=features");
}
