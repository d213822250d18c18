//! The emitted files give the library's bits, under many compilers and flags.

#![cfg(target_os = "linux")]

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use truexp::internal::{self, Entry, Format, Kernel, call};
use truexp_classic::method::{self, Guarded, Method};
use truexp_emit::source::{self, Choice, Language};

const COUNT: usize = 1 << 15;

/// A function's name and type, its inputs, and the library's results.
struct Case {
    name: String,
    float: &'static str,
    inputs: Vec<u8>,
    results: Vec<u8>,
}

#[derive(Default)]
struct Cases(Vec<Case>);

impl Cases {
    fn add<K: Kernel<F>, F: Format>(&mut self, function: &str, tier: &str) {
        let mut random = fastrand::Rng::with_seed(1);
        let special = [
            0.0,
            -0.0,
            f64::INFINITY,
            f64::NEG_INFINITY,
            f64::NAN,
            1e-40,
            -1e-40,
            -1e-310,
            -150.0,
            -1075.0,
            23.0,
        ];
        let input = |i: usize| match i % 8 {
            _ if i < special.len() => F::nearest(special[i]),
            0 => F::from_pattern(random.u64(..)),
            // Ties to a first approximation, which the integer path has to settle.
            1 => F::nearest(
                f64::from(random.i32(-999..999)) * 0.5_f64.powi(F::FRACTION_BITS as i32 + 1),
            ),
            kind => F::nearest(
                (2.0 * random.f64() - 1.0) * [1e-3, 1.0, 47.0, 152.0, 1100.0, 2e6][kind - 2],
            ),
        };
        let x: Vec<F> = (0..COUNT).map(input).collect();
        let bytes = |value: F| {
            let pattern = value.pattern();
            if F::WIDTH == 32 {
                (pattern as u32).to_ne_bytes().to_vec()
            } else {
                pattern.to_ne_bytes().to_vec()
            }
        };
        self.0.push(Case {
            name: source::symbol(function, tier, F::WIDTH),
            float: if F::WIDTH == 32 { "float" } else { "double" },
            inputs: x.iter().copied().flat_map(bytes).collect(),
            results: x.iter().map(|&x| call::<K, F>(x)).flat_map(bytes).collect(),
        });
    }
}

impl internal::Visitor for Cases {
    fn single<K: Kernel<f32>>(&mut self, entry: Entry) {
        self.add::<K, _>(entry.name, entry.tier.name());
    }
    fn double<K: Kernel<f64>>(&mut self, entry: Entry) {
        self.add::<K, _>(entry.name, entry.tier.name());
    }
}

impl method::Visitor for Cases {
    fn single<M: Method<f32>>(&mut self) {
        self.add::<Guarded<M>, _>(M::NAME[1], M::NAME[0]);
    }
    fn double<M: Method<f64>>(&mut self) {
        self.add::<Guarded<M>, _>(M::NAME[1], M::NAME[0]);
    }
}

/// A folder with the emitted file, the library's results, and `main.c`, which compares them.
struct Project(PathBuf);

impl Project {
    fn new(name: &str, language: Language) -> Self {
        let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
        let mut cases = Cases::default();
        internal::visit(&mut cases);
        truexp_classic::visit(&mut cases);
        let needs_f64 =
            |name: &str| ["f64", "llvm", "cruft_sin"].iter().any(|part| name.contains(part));
        cases.0.retain(|case| language != Language::Metal || !needs_f64(&case.name));
        let list: String = cases
            .0
            .iter()
            .map(|case| format!("FUNCTION({}, {})\n", case.float, case.name))
            .collect();
        let data: Vec<_> =
            cases.0.into_iter().flat_map(|case| [case.inputs, case.results]).collect();
        let text = source::print(language, &Choice { classic: true, ..Choice::default() }).unwrap();
        fs::create_dir_all(&folder).unwrap();
        fs::write(folder.join("emitted.h"), text).unwrap();
        fs::write(folder.join("functions.h"), list).unwrap();
        fs::write(folder.join("data"), data.concat()).unwrap();
        Self(folder)
    }

    /// Runs a shell command, in which `$T` is this test's source folder. Gives what it printed.
    fn shell(&self, command: &str) -> Result<String, String> {
        let output = Command::new("sh")
            .args(["-c", &format!("exec 2>&1; {command}")])
            .current_dir(&self.0)
            .env("T", concat!(env!("CARGO_MANIFEST_DIR"), "/tests"))
            .output()
            .unwrap();
        let log = format!("{command}\n{}", String::from_utf8_lossy(&output.stdout));
        if output.status.success() { Ok(log) } else { Err(log) }
    }

    fn compare(&self, compiler: &str) -> Result<String, String> {
        let flags = format!("-DCOUNT={COUNT} -I. \"$T/compare.c\" -o compare -lm");
        let (program, options) = compiler.split_once(' ').unwrap();
        self.shell(&format!("{program} -Wall -Wextra -Werror {options} {flags} && ./compare <data"))
    }

    #[track_caller]
    fn check(&self, compiler: &str) -> String {
        self.compare(compiler).unwrap_or_else(|log| panic!("{log}"))
    }
}

#[test]
fn c_gives_the_librarys_bits() {
    Project::new("cc", Language::C).check("cc -std=c99 -pedantic -O1");
}

fn flags_change_nothing(compiler: &str) {
    let project = Project::new(compiler, Language::C);
    for level in ["-O0", "-O3"] {
        for contraction in ["off", "fast"] {
            for cpu in ["x86-64", "x86-64-v3"] {
                project
                    .check(&format!("{compiler} {level} -ffp-contract={contraction} -march={cpu}"));
            }
        }
    }
    project.check(&format!("{compiler} -x c++ -std=c++11 -Wl,--no-as-needed -lstdc++ -O1 -fsanitize=undefined -fsanitize-undefined-trap-on-error"));

    project.check(&format!("{compiler} -O3 -march=x86-64-v3 -DFLUSH"));

    // Each gives our bits, or refuses and names flags under which it does.
    for loose in ["-ffast-math", "-fassociative-math -fno-signed-zeros -fno-trapping-math"] {
        let command = format!("{compiler} -O3 -march=x86-64-v3 {loose}");
        if let Err(log) = project.compare(&command) {
            let (_, rest) = log.split_once(": add ").unwrap_or_else(|| panic!("{log}"));
            // Clang warns that one flag overrides the other.
            project.check(&format!("{command} -Wno-error {}", rest.split('"').next().unwrap()));
        }
    }

    // A loop that is left scalar still has a scalar FMA, but none that is packed.
    project
        .shell(&format!("{compiler} -O3 -march=x86-64-v3 -DCOUNT={COUNT} -I. -S \"$T/compare.c\""))
        .unwrap();
    let assembly = fs::read_to_string(project.0.join("compare.s")).unwrap();
    for function in ["exp", "exp2", "exp10", "expm1"] {
        for tier in ["", "fast_", "approx_"] {
            let label = format!("\ntruexp_inline_{tier}{function}_f32_loop:");
            let body = assembly.split_once(&label).unwrap().1.split_once(".cfi_endproc").unwrap().0;
            assert!(
                body.lines().any(|line| line.contains("vfm") && line.contains("%ymm")),
                "{compiler}: {label}"
            );
        }
    }
}

#[test]
#[ignore = "needs gcc and x86-64-v3"]
fn gccs_flags_change_nothing() {
    flags_change_nothing("gcc");
}

#[test]
#[ignore = "needs clang and x86-64-v3"]
fn clangs_flags_change_nothing() {
    flags_change_nothing("clang");
}

#[test]
#[ignore = "needs clang and x86-64-v3"]
fn gpu_files_give_the_bits_as_cpp_even_when_flushing() {
    let compiler = "clang -x c++ -std=c++14 -O1 -march=x86-64-v3 -ffp-contract=off -Wno-unknown-pragmas \
                    -Wno-unused-function -I\"$T/stand_ins\"";
    for (name, language, extra) in
        [("metal", Language::Metal, ""), ("cuda", Language::Cuda, "-include cuda.h")]
    {
        let project = Project::new(name, language);
        project.check(&format!("{compiler} {extra}"));
        project.check(&format!("{compiler} {extra} -DFLUSH"));
    }
}

#[test]
#[ignore = "needs NVRTC's shared library, at the path in TRUEXP_NVRTC"]
fn cuda_compiles_with_nothing_approximated() {
    let project = Project::new("nvrtc", Language::Cuda);
    let ptx = project.shell(
        "cc \"$T/nvrtc.c\" \"$TRUEXP_NVRTC\" -Wl,-rpath,\"${TRUEXP_NVRTC%/*}\" -o nvrtc && ./nvrtc",
    );
    let ptx = ptx.unwrap_or_else(|log| panic!("{log}"));
    assert!(ptx.contains("truexp_inline_exp_f64_kernel") && ptx.contains("fma.rn.ftz.f32"));
    // Without a rounding mode in its name, the assembler may fuse a product or a sum.
    for loose in [
        ".approx",
        ".full",
        "mul.ftz.f32",
        "add.ftz.f32",
        "sub.ftz.f32",
        "mul.f64",
        "add.f64",
        "sub.f64",
    ] {
        assert!(!ptx.contains(loose), "{loose}");
    }
}
