//! `--help`.

use super::args::languages;
use crate::judge::{DEFAULT_CASES, DEFAULT_SEED, GRACE, STRESS_TIMEOUT};
use crate::problem::Problem;

pub(super) fn help<P: Problem>() -> String {
    let (binary, title, link, format) = (P::BINARY, P::TITLE, P::LINK, P::HELP);
    let languages = languages::<P>();
    let (grace, timeout) = (GRACE.as_secs(), STRESS_TIMEOUT.as_secs());
    format!(
        "\
{title}
{link}

Usage: {binary} [--explain] [--case N] [FILE]
       {binary} --submission [LANGUAGE]
       {binary} --judge SOURCE [OPTIONS]
       {binary} --stress [OPTIONS] -- PROGRAM [ARGS...]
       {binary} --random SEED

Reads FILE, or stdin, and prints what the judge expects.

  --explain             show how the answer comes about
  --case N              explain only the Nth case
  --submission          print a solution to paste into the judge, in one of:
                        {languages}
  --judge SOURCE        build and test your .java, .py, .cpp, .js or .rs file,
                        and find out why it fails
  --stress              the same for any PROGRAM that reads stdin
  --random SEED         print an input that the judge could send
  -h, --help            print this help
  -V, --version         print the version

Options of --judge and --stress:
  --save FILE           on a failure, write the failing input there
  --input FILE          try that input first
  --cases N             how many inputs to try, golden ones first (default {DEFAULT_CASES})
  --seed S              the seed of the first random input (default {DEFAULT_SEED})
  --timeout SECONDS     the time that one run may take (default: {grace} more than
                        the site's limit; {timeout} for --stress)
  --jobs N              runs at once (default: all cores; 1 for --stress)
CXX, PYTHON and JAVA_HOME choose the tools for --judge.

{format}

Exit status:
  0     success
  1     bad input, or your program failed or did not compile
  2     a wrong command line, a missing tool, or a PROGRAM that cannot start
  3     your logic is right, but the site would refuse the file
  130   interrupted"
    )
}
