//! 7z archives for tests, also such as no archiver would write.

/// Made by 7-Zip, solid and with LZMA2. `Дважды/тесты/` has the tests 1, 2 and 3 of doubling a
/// number, and `Дважды/` has an empty file and an empty folder.
pub const SOLID: &[u8] = include_bytes!("solid.7z");
/// The same with a password.
pub const LOCKED: &[u8] = include_bytes!("locked.7z");

/// One uncompressed block of files, none of them empty. Content that starts with `-> ` makes a link.
pub fn seven_zip(files: &[(&str, &str)]) -> Vec<u8> {
    seven_zip_claiming(files, None)
}

/// The same, but with `bytes_each` the header gives every file that size.
pub fn seven_zip_claiming(files: &[(&str, &str)], bytes_each: Option<u64>) -> Vec<u8> {
    const FILE: u32 = 0o100_644 << 16 | 0x8000;
    const LINK: u32 = 0o120_777 << 16 | 0x8000;
    // The names start with "not stored elsewhere", the attributes with "all are given" too.
    let (mut data, mut sizes, mut names, mut attributes) = (vec![], vec![], vec![0], vec![1, 0]);
    for (name, content) in files {
        let target = content.strip_prefix("-> ");
        let content = target.unwrap_or(content);
        data.extend(content.bytes());
        sizes.push(bytes_each.unwrap_or(content.len() as u64));
        names.extend(name.encode_utf16().chain([0]).flat_map(u16::to_le_bytes));
        attributes.extend(if target.is_some() { LINK } else { FILE }.to_le_bytes());
    }
    let length = |bytes: &[u8]| number(bytes.len() as u64);
    let count = number(files.len() as u64);
    let all_sizes_but_last: Vec<u8> =
        sizes[..sizes.len() - 1].iter().flat_map(|&size| number(size)).collect();
    let packed_stream = [&[6, 0, 1, 9][..], &length(&data), &[0]].concat();
    let copying_block =
        [&[7, 11, 1, 0, 1, 1, 0, 12][..], &number(sizes.iter().sum()), &[0]].concat();
    let block_parts = [&[8, 13][..], &count, &[9], &all_sizes_but_last, &[0]].concat();
    let names = [&[17][..], &length(&names), &names].concat();
    let attributes = [&[21][..], &length(&attributes), &attributes].concat();
    let streams = [&[4][..], &packed_stream, &copying_block, &block_parts, &[0]].concat();
    let header = [&[1][..], &streams, &[5], &count, &names, &attributes, &[0, 0]].concat();

    let [offset, size] = [&data, &header].map(|bytes| (bytes.len() as u64).to_le_bytes());
    let pointer = [&offset[..], &size, &crc(&header)].concat();
    [&b"7z\xbc\xaf\x27\x1c\0\x04"[..], &crc(&pointer), &pointer, &data, &header].concat()
}

/// In the longest of the format's spellings, which fits any number.
fn number(value: u64) -> Vec<u8> {
    [&[0xff][..], &value.to_le_bytes()].concat()
}

fn crc(bytes: &[u8]) -> [u8; 4] {
    let mut crc = flate2::Crc::new();
    crc.update(bytes);
    crc.sum().to_le_bytes()
}
