//! Names the shared library, so that programs that link it by its path do not record that path.

fn main() {
    // Or else a change to a test program would build the library again.
    println!("cargo::rerun-if-changed=../truexp-c/build.rs");
    let library = if env!("CARGO_PKG_NAME") == "truexp-c" { "libtruexp" } else { "libtruexp_libm" };
    let flag = match std::env::var("CARGO_CFG_TARGET_OS").as_deref() {
        // Its threads outlive a `dlclose`, and so its code must.
        Ok("linux" | "freebsd") => format!("-soname,{library}.so,-z,nodelete"),
        Ok("macos") => format!("-install_name,@rpath/{library}.dylib"),
        _ => return,
    };
    println!("cargo::rustc-cdylib-link-arg=-Wl,{flag}");
}
