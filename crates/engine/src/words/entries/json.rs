//! A list in JSON, or in an array of a program: `WORDS = ['lemon', 'melon'];`

mod literals;

use literals::{Member, Node, literals};

use super::{ALL, Entries, Entry, choices, doubt, heading_among, is_same, only_place};
use crate::engine::SetupError;
use crate::engine::wording::quoted;

/// As the name of a column, this stands for the keys of an object.
const KEYS: &str = "keys";

/// `None` if the text holds no array or object.
pub(super) fn read(text: &str, column: Option<&str>) -> Result<Option<Entries>, SetupError> {
    let Some(root) = literals(text)? else { return Ok(None) };
    let mut reader = Reader { column, from: None, all: Vec::new() };
    if column == Some(ALL) {
        reader.take_strings(&root);
    } else {
        reader.take(&root)?;
    }
    let from = reader.from.map(|from| format!(", from {from}")).unwrap_or_default();
    Ok(Some(Entries { form: format!("JSON{from}"), all: reader.all }))
}

struct Reader<'a> {
    column: Option<&'a str>,
    /// Which part has been taken.
    from: Option<String>,
    all: Vec<Entry>,
}

impl Reader<'_> {
    fn take(&mut self, node: &Node) -> Result<(), SetupError> {
        match node {
            Node::Object(members) => return self.take_object(members),
            Node::Array(items) if items.iter().any(|item| !item.value.members().is_empty()) => {
                return self.take_records(items);
            }
            Node::Array(items) => self.all.extend(items.iter().map(Member::entry)),
            _ => {}
        }
        Ok(())
    }

    fn take_strings(&mut self, node: &Node) {
        for member in node.members() {
            match member.value {
                Node::Text(_) => self.all.push(member.entry()),
                ref other => self.take_strings(other),
            }
        }
    }

    fn take_keys<'m>(&mut self, members: impl Iterator<Item = &'m Member>) {
        self.from = Some("its keys".to_owned());
        self.all.extend(members.map(|member| Entry::new(member.line, &member.key)));
    }

    fn take_object(&mut self, members: &[Member]) -> Result<(), SetupError> {
        let parts: Vec<_> = members.iter().filter(|own| !own.value.members().is_empty()).collect();
        let wanted = self.column.unwrap_or("words");
        let counts = || members.iter().filter(|own| matches!(own.value, Node::Number(_)));
        let has_text = members.iter().any(|own| own.text().is_some());
        let names: Vec<&str> = parts.iter().map(|part| &*part.key).collect();
        let named = only_place(&names, |name| is_same(name, wanted)).map(|at| parts[at]);
        let is_wrapper = matches!(parts[..], [Member { value: Node::Object(_), .. }]);
        match (named, &parts[..]) {
            (None, _) if wanted == KEYS && !is_wrapper => self.take_keys(members.iter()),
            (Some(part), _) | (None, &[part]) => {
                self.from = Some(quoted(&part.key));
                self.column = self.column.filter(|name| !is_same(name, &part.key));
                return self.take(&part.value);
            }
            (None, []) if !has_text => self.take_keys(counts()),
            // Such as {"easy": [{"word": …}], "hard": [{"word": …}]}.
            (None, [first, ..])
                if self.column.is_some() && parts.iter().all(|part| part.value.has_key(wanted)) =>
            {
                let is_word = |own: &Member| is_same(&own.key, wanted) && own.text().is_some();
                if first.value.members().iter().any(is_word) {
                    return self.take_records(members);
                }
                let column = self.column;
                for part in parts {
                    self.column = column;
                    self.take(&part.value)?;
                }
            }
            (None, _) => {
                let names = choices(names);
                let names =
                    if parts.is_empty() { names } else { format!("{names} for that part, to ") };
                let advice =
                    format!("{names}\"{KEYS}\" for the keys, or to \"{ALL}\" for every value");
                return Err(doubt(
                    "It is not clear which part of the JSON holds the words.",
                    &advice,
                ));
            }
        }
        Ok(())
    }

    /// An array in an array is a record too, whose keys are its places from 1. The first may be a header.
    fn take_records(&mut self, mut records: &[Member]) -> Result<(), SetupError> {
        let mut column = self.column.map(str::to_owned);
        if let [Member { value: Node::Array(cells), .. }, rest @ ..] = records
            && let Some(header) = cells.iter().map(Member::text).collect::<Option<Vec<_>>>()
        {
            let named = self.column.and_then(|name| only_place(&header, |own| is_same(own, name)));
            if let Some(at) = named.or(heading_among(&header)) {
                let given = column.filter(|_| named.is_none());
                (records, column) = (rest, given.or(Some(cells[at].key.to_string())));
            }
        }
        let fields = records.iter().flat_map(|record| record.value.members());
        let texts = fields.filter(|field| field.text().is_some());
        let mut keys: Vec<&str> = texts.map(|field| &*field.key).collect();
        keys.sort_unstable();
        keys.dedup();
        let found = match column.as_deref() {
            Some(name) => (keys.iter().position(|key| *key == name))
                .or_else(|| only_place(&keys, |key| is_same(key, name))),
            None => heading_among(&keys).or((keys.len() == 1).then_some(0)),
        };
        let Some(key) = found.map(|at| keys[at]) else {
            let names = if keys.is_empty() { String::new() } else { choices(keys) + ", or to " };
            let advice = format!("{names}\"{ALL}\" for every string");
            return Err(doubt(
                "It is not clear which key of the records holds the words.",
                &advice,
            ));
        };
        self.from = Some(quoted(key));
        self.all.extend(records.iter().map(|record| {
            match (record.value.members().iter().find(|field| field.key == key), &record.value) {
                (Some(field), _) => field.entry(),
                (None, Node::Text(_)) => record.entry(),
                (None, _) => Entry::new(record.line, "{…}").left_out("without a word"),
            }
        }));
        Ok(())
    }
}
