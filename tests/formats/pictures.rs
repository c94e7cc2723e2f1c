//! PNG and JPEG files. Each sample is 32 by 16: red and blue above, green and white below.

use pipsweeper::internals::photo::{PhotoError, check_file, is_picture};
use pipsweeper::internals::platform::decode_photo;
use std::fs;

const SAMPLES: &str = "tests/formats/samples/pictures";
const QUARTERS: [[u8; 3]; 4] = [[200, 40, 40], [40, 40, 200], [40, 160, 40], [255, 255, 255]];

fn samples() -> Vec<(String, Vec<u8>)> {
    let files = fs::read_dir(SAMPLES).unwrap().map(Result::unwrap);
    files.map(|it| (it.file_name().into_string().unwrap(), fs::read(it.path()).unwrap())).collect()
}

fn sample(name: &str) -> Vec<u8> {
    fs::read(format!("{SAMPLES}/{name}")).unwrap()
}

#[test]
fn every_way_of_saving_gives_the_same_upright_picture() {
    assert_eq!(samples().len(), 10);
    for (name, file) in samples() {
        let photo = decode_photo(&file).unwrap();
        assert_eq!((photo.width, photo.height), (32, 16), "{name}");
        let leeway = if name.ends_with(".jpg") { 3 } else { 0 };
        for (at, pixel) in photo.rgba.chunks(4).enumerate() {
            let [red, green, blue] = QUARTERS[at / 256 * 2 + at % 32 / 16];
            let wanted = if name.starts_with("grey") { [red; 3] } else { [red, green, blue] };
            let is_near = pixel.iter().zip(wanted).all(|(a, b)| a.abs_diff(b) <= leeway);
            assert!(is_near && pixel[3] == u8::MAX, "{name}: pixel {at} is {pixel:?}");
        }
    }
}

#[test]
fn a_picture_that_is_cut_anywhere_is_refused_and_what_follows_its_end_does_no_harm() {
    for (name, file) in samples() {
        // Only a checksum follows a PNG's last mark.
        for length in 4..file.len() - if name.ends_with(".png") { 4 } else { 0 } {
            assert_eq!(check_file(&file[..length]), Err(PhotoError::Damaged), "{name}: {length}");
        }
        let with_video = [&file[..], b"\xff\xda a phone's moving picture"].concat();
        assert_eq!(decode_photo(&with_video), decode_photo(&file), "{name}");
    }
}

#[test]
fn the_size_is_checked_by_the_header_alone() {
    let mut png = sample("plain.png");
    let mut jpeg = sample("progressive.jpg");
    let frame = jpeg.windows(2).position(|marker| marker == [0xff, 0xc2]).unwrap();
    for (width, wanted) in
        [(8000_u16, Ok(())), (8001, Err(PhotoError::TooLarge { width: 8001, height: 5000 }))]
    {
        png[18..20].copy_from_slice(&width.to_be_bytes());
        png[22..24].copy_from_slice(&5000_u16.to_be_bytes());
        jpeg[frame + 5..frame + 7].copy_from_slice(&5000_u16.to_be_bytes());
        jpeg[frame + 7..frame + 9].copy_from_slice(&width.to_be_bytes());
        assert_eq!([check_file(&png), check_file(&jpeg)], [wanted; 2]);
    }
}

#[test]
fn another_kind_of_picture_is_named_as_such_and_a_board_is_none() {
    for start in [&b"GIF89a"[..], b"RIFF\0\0\0\0WEBPVP8L", b"\0\0\0\x18ftypheic"] {
        assert!(is_picture(start));
        assert_eq!(decode_photo(start), Err(PhotoError::OtherFormat));
    }
    assert!(!is_picture(b"..*\n*..\n"));
}
