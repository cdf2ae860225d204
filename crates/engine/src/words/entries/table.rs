//! A list with columns, as a spreadsheet saves it.

use csv::StringRecord;

use super::{
    ALL, Entries, Entry, choices, doubt, heading_among, is_number, is_same, is_sure_heading,
    only_place, without_numbers,
};
use crate::engine::SetupError;
use crate::engine::wording::quoted;
use crate::words::Word;

/// Of two that split a text equally well, the later one is its separator.
const SEPARATORS: [u8; 4] = *b",|;\t";
/// How many rows are looked at to find the separator and the columns.
const SAMPLE: usize = 200;
/// Titles may stand above the header.
const HEADER_WITHIN: usize = 10;
/// More columns than this, all of single words, look like a list that was wrapped.
const WIDEST_OF_WORDS: usize = 3;
/// A last line, which is part of a cell if a quotation mark is still open.
const END: &str = "\0";

struct Row {
    line: usize,
    cells: StringRecord,
}

impl Row {
    fn cell(&self, column: usize) -> &str {
        self.cells.get(column).unwrap_or_default().trim().trim_matches('"')
    }

    /// Without the empty cells at its end.
    fn width(&self) -> usize {
        (0..self.cells.len()).rfind(|&column| !self.cell(column).is_empty()).map_or(0, |at| at + 1)
    }

    fn names(&self) -> Vec<&str> {
        (0..self.width()).map(|column| self.cell(column)).collect()
    }

    fn may_head(&self, below: &[Self]) -> bool {
        let is_named = self.names().into_iter().any(is_sure_heading);
        !self.cell(0).starts_with('#') && below.iter().any(|row| is_named || row.cells.len() > 1)
    }

    /// A separator at the end of a line makes none.
    fn has_gap(&self) -> bool {
        (1..self.cells.len()).any(|next| self.cell(next - 1).is_empty())
    }

    fn has_number(&self) -> bool {
        self.names().into_iter().any(|cell| is_number(cell) || without_numbers(cell) != cell)
    }
}

/// The rows that hold anything.
fn rows(text: &str, separator: u8) -> impl Iterator<Item = Row> {
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(separator);
    // A flexible reader of text in memory has no error to give.
    let records = builder.from_reader(text.as_bytes()).into_records().flatten();
    let row = |cells: StringRecord| {
        let at = cells.position().cloned().unwrap_or_else(csv::Position::new);
        // A record's position is before the empty lines that lead up to it.
        let empty = text.bytes().skip(at.byte() as usize).take_while(|&byte| byte == b'\n');
        Row { line: at.line() as usize + empty.count(), cells }
    };
    records.map(row).filter(|row| row.width() > 0)
}

/// What most cells of a column are.
#[derive(Clone, Copy, PartialEq)]
enum Content {
    /// Or nothing at all.
    Numbers,
    Words,
    /// Phrases, say.
    Other,
}

fn content(cell: &str) -> Content {
    match cell {
        _ if cell.is_empty() || is_number(cell) => Content::Numbers,
        _ if !cell.contains(' ') && cell.parse::<Word>().is_ok() => Content::Words,
        _ => Content::Other,
    }
}

/// The first rows of a text in which at least half of the rows have the same number of cells, or
/// whose first row has several and looks like a header.
struct Table {
    separator: u8,
    width: usize,
    sample: Vec<Row>,
}

/// Where the words are: the column, and how many rows at the top are a title or the header.
#[derive(Clone, Copy)]
struct Place {
    column: usize,
    above: usize,
}

impl Table {
    fn find(text: &str) -> Option<Self> {
        let split = |separator| {
            let sample: Vec<_> = rows(text, separator).take(SAMPLE).collect();
            let mut widths: Vec<_> =
                sample.iter().map(Row::width).filter(|width| *width > 1).collect();
            widths.sort_unstable();
            let alike = widths.chunk_by(usize::eq).max_by_key(|alike| alike.len())?;
            let share = alike.len() * SAMPLE / sample.len();
            let width = match &sample[..] {
                _ if alike.len() > 1 && 2 * alike.len() >= sample.len() => alike[0],
                [first, below @ ..] if first.may_head(below) => first.width(),
                _ => return None,
            };
            (width > 1).then_some((share, Self { separator, width, sample }))
        };
        SEPARATORS.into_iter().filter_map(split).max_by_key(|(share, _)| *share).map(|(_, own)| own)
    }

    fn contents(&self) -> Vec<Content> {
        let rows = self.sample.iter().filter(|row| row.width() >= self.width);
        // The first row may be a header.
        let rows = rows.clone().skip(usize::from(rows.count() > 1));
        let column = |column| {
            let cells: Vec<_> = rows.clone().map(|row| content(row.cell(column))).collect();
            let is_most =
                |own: &Content| 2 * cells.iter().filter(|cell| *cell == own).count() > cells.len();
            [Content::Numbers, Content::Words].into_iter().find(is_most).unwrap_or(Content::Other)
        };
        (0..self.width).map(column).collect()
    }

    /// The row in which `find` finds a heading, if no word stands above that.
    fn headed(&self, find: impl Fn(&[&str]) -> Option<usize>) -> Option<Place> {
        self.sample.iter().take(HEADER_WITHIN).enumerate().find_map(|(at, row)| {
            let column = find(&row.names()).filter(|_| row.width() > 1)?;
            let is_data =
                |row: &Row| row.width() > 1 && content(row.cell(column)) == Content::Words;
            let is_header =
                !row.names().into_iter().any(is_number) && !self.sample[..at].iter().any(is_data);
            is_header.then_some(Place { column, above: at + 1 })
        })
    }

    /// Above rows with numbers, a full row without any is the header.
    fn above_numbers(&self) -> usize {
        let first = self.sample.iter().take(HEADER_WITHIN).position(Row::has_number).unwrap_or(0);
        self.sample[..first]
            .iter()
            .rposition(|row| row.width() >= self.width)
            .map_or(0, |at| at + 1)
    }

    fn named(&self, name: &str) -> Result<Place, SetupError> {
        let numbered = |number: usize| {
            let above = self.headed(heading_among).map_or(self.above_numbers(), |own| own.above);
            (1..=self.width).contains(&number).then(|| Place { column: number - 1, above })
        };
        let place = match name.parse() {
            Ok(number) => numbered(number),
            Err(_) => self.headed(|names| only_place(names, |own| is_same(own, name))),
        };
        let cause = || format!("The table has no column {}, or has several.", quoted(name));
        place.ok_or_else(|| self.doubt(&cause()))
    }

    /// `None` if it is no table after all, but so many words to a line.
    fn place(&self) -> Result<Option<Place>, SetupError> {
        let (contents, headed) = (self.contents(), self.headed(heading_among));
        let is_words = |column| {
            contents[column] == Content::Words || headed.is_some_and(|own| own.column == column)
        };
        let is_like_words = self.width > WIDEST_OF_WORDS
            && (0..self.width).all(is_words)
            && !self.sample.iter().any(Row::has_gap);
        if let Some(place) = headed {
            let heading = self.sample[place.above - 1].cell(place.column);
            let is_spaced =
                self.sample[place.above - 1].cells.iter().any(|cell| cell.starts_with(' '));
            let has_columns = self.sample[place.above..].iter().any(|row| row.cells.len() > 1);
            if is_like_words || is_spaced && !(is_sure_heading(heading) && has_columns) {
                let cause =
                    format!("It is not clear whether {} is a word or a heading.", quoted(heading));
                return Err(doubt(
                    &cause,
                    &format!("{0} for its column, or to \"{ALL}\" for every word", quoted(heading)),
                ));
            }
            return Ok(Some(place));
        }
        let is_ranked = self
            .sample
            .iter()
            .rev()
            .take(self.sample.len().div_ceil(2))
            .all(|row| without_numbers(row.cell(0)) != row.cell(0));
        let texts: Vec<_> =
            (0..self.width).filter(|&column| contents[column] != Content::Numbers).collect();
        match texts[..] {
            [column] => Ok(Some(Place { column, above: self.above_numbers() })),
            _ if is_ranked => Ok(Some(Place { column: 0, above: self.above_numbers() })),
            _ if is_like_words || texts.is_empty() => Ok(None),
            _ => Err(self.doubt("It is not clear which column of the table holds the words.")),
        }
    }

    fn doubt(&self, cause: &str) -> SetupError {
        let first = self.sample.iter().find(|row| row.width() >= self.width);
        let names = choices(first.map(Row::names).unwrap_or_default());
        let advice = format!(
            "its heading ({names}), to its number if the first row is no header, or to \"{ALL}\" for every cell"
        );
        doubt(cause, &advice)
    }
}

/// `None` if the text is no table.
pub(super) fn read(text: &str, column: Option<&str>) -> Result<Option<Entries>, SetupError> {
    let Some(table) = Table::find(text) else { return Ok(None) };
    let place = column.map_or_else(|| table.place(), |name| table.named(name).map(Some))?;
    let Some(Place { column, above }) = place else { return Ok(None) };

    let (text, mut all) = (format!("{text}\n{END}"), Vec::new());
    let (mut last_line, mut is_closed, mut is_inside) = (0, false, above > 0);
    let is_ranked = table.sample[above..]
        .iter()
        .all(|row| without_numbers(row.cell(column)) != row.cell(column));
    for row in rows(&text, table.separator).skip(above) {
        (last_line, is_closed) = (row.line, row.cell(0) == END);
        is_inside |= row.width() >= table.width;
        all.push(match row.cell(column) {
            _ if !is_inside => Entry::new(row.line, row.cell(0)).left_out("above the table"),
            "" => Entry::new(row.line, &row.names().join(" ")).left_out("without a word"),
            cell if is_ranked => Entry::new(row.line, without_numbers(cell)),
            cell => Entry::new(row.line, cell),
        });
    }
    if !is_closed {
        return Err(SetupError::new(format!(
            "A quotation mark on line {last_line} is not closed."
        )));
    }
    all.pop();
    let heading = above.checked_sub(1).map(|header| quoted(table.sample[header].cell(column)));
    let form = format!("a table, from column {}", heading.unwrap_or((column + 1).to_string()));
    Ok(Some(Entries { form, all }))
}
