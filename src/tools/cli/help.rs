//! `--help`.

use super::args::languages;
use crate::common::locale::{Locale, say};
use crate::common::problem::Problem;
use crate::tools::judge::options::{DEFAULT_CASES, DEFAULT_SEED};
use crate::tools::judge::timing::{GRACE, STRESS_TIMEOUT};

pub(super) fn help<P: Problem>(locale: Locale) -> String {
    let (binary, title, link, format) = (P::BINARY, P::TITLE, P::LINK, P::help(locale));
    let languages = languages::<P>();
    let (grace, timeout) = (GRACE.as_secs(), STRESS_TIMEOUT.as_secs());
    say!(
        locale,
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
  --judge SOURCE        build and test your .java, .py, .cpp, .c, .js or .rs
                        file, and find out why it fails
  --stress              the same for any PROGRAM that reads stdin
  --random SEED         print an input that the judge could send
  --lang ko|en          Korean or English (default: as the system)
  -h, --help            print this help
  -V, --version         print the version

Options of --judge and --stress:
  --save FILE           on a failure, write the failing input there
  --input FILE          try that input first
  --cases N             how many inputs to try (default {DEFAULT_CASES})
  --seed S              the seed of the first random input (default {DEFAULT_SEED})
  --timeout SECONDS     the time that one run may take (default: {grace} more than
                        the site's limit; {timeout} for --stress)
  --jobs N              runs at once, one a core at most (default: all cores;
                        1 for --stress)
  --fresh               start a new process for every input, which is slower
CXX, CC, PYTHON and JAVA_HOME choose the tools for --judge.

{format}

Exit status:
  0     success
  1     bad input, or your program failed or did not compile
  2     a wrong command line, a missing tool, or a PROGRAM that cannot start
  3     your logic is right, but the site would refuse the file
  130   interrupted",
        "\
{title}
{link}

사용법: {binary} [--explain] [--case N] [파일]
        {binary} --submission [언어]
        {binary} --judge 소스 [옵션]
        {binary} --stress [옵션] -- 프로그램 [인자...]
        {binary} --random 시드

파일이나 표준 입력을 읽고 정답을 출력합니다.

  --explain             정답이 나오는 과정을 보여 줍니다
  --case N              N번째 케이스만 설명합니다
  --submission          제출용 코드를 출력합니다. 고를 수 있는 언어:
                        {languages}
  --judge 소스          내 코드(.java, .py, .cpp, .c, .js, .rs)를 채점하고,
                        반례와 틀린 이유를 찾습니다
  --stress              표준 입력을 읽는 프로그램을 같은 방법으로 채점합니다
  --random 시드         문제의 조건에 맞는 입력을 하나 만듭니다
  --lang ko|en          한국어 또는 영어 (기본값: 시스템 언어)
  -h, --help            이 도움말을 출력합니다
  -V, --version         버전을 출력합니다

--judge, --stress 옵션과 함께 쓰는 옵션:
  --save 파일           반례를 이 파일에 저장합니다
  --input 파일          이 입력부터 채점합니다
  --cases N             채점할 입력의 수 (기본값: {DEFAULT_CASES})
  --seed S              첫 무작위 입력의 시드 (기본값: {DEFAULT_SEED})
  --timeout 초          한 번 실행할 때의 제한 시간
                        (기본값: 사이트의 제한 + {grace}초, --stress 옵션은 {timeout}초)
  --jobs N              동시에 실행할 수. 코어 수를 넘지 않음
                        (기본값: 모든 코어, --stress 옵션은 1)
  --fresh               입력마다 새 프로세스로 실행합니다 (더 느림)
--judge 옵션이 쓸 도구는 CXX, CC, PYTHON, JAVA_HOME 환경 변수로 고릅니다.

{format}

종료 코드:
  0     성공
  1     입력이 잘못되었거나, 내 코드가 틀렸거나 컴파일되지 않음
  2     명령이 잘못되었거나, 도구가 없거나, 프로그램을 시작할 수 없음
  3     풀이는 맞지만 사이트에 이대로 제출할 수 없음
  130   중단됨"
    )
}
