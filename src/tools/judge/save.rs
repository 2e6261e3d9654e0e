//! `--save`: writes the failing input to a new or empty file.

use crate::Error;
use crate::common::locale::{localized, say};
use crate::common::text::{file_name, input_text, read_file, reason};
use std::fs;
use std::path::{Path, PathBuf};

pub(super) fn save(path: &Path, input: &str) -> Result<PathBuf, Error> {
    let name = file_name(path);
    let has_content = fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() > 0);
    let bytes = if has_content { read_file(path).ok() } else { Some(Vec::new()) };
    let old = bytes.as_deref().and_then(|bytes| input_text(bytes).ok());
    if old.as_ref().is_some_and(|old| old.split_whitespace().eq(input.split_whitespace())) {
        return Ok(path.into());
    }
    if !old.is_some_and(|old| old.is_empty()) {
        return Err(Error::new(localized!(
            "Nothing was saved: what {name} holds would be lost. Give --save another name.",
            "{name} 파일의 내용이 지워지므로 저장하지 않았습니다. 다른 이름으로 저장하세요."
        )));
    }
    fs::write(path, input).map(|()| path.into()).map_err(|error| {
        Error::new(|locale| {
            let error = reason(&error, locale);
            say!(
                locale,
                "error: cannot write {name}: {error}",
                "error: {name} 파일에 쓸 수 없습니다: {error}"
            )
        })
    })
}
