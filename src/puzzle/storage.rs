//! What is kept in the browser between visits, such as best solutions and named saves.

/// Strings under keys. A key starts with its owner's name, as in `gobang/save/<name>`, and a value
/// must stay readable in every later release. Either may have been damaged.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Storage(Vec<(String, String)>);

impl Storage {
    fn find(&self, key: &str) -> Result<usize, usize> {
        self.0.binary_search_by(|(known, _)| known.as_str().cmp(key))
    }

    /// The value under `key`.
    pub(crate) fn get(&self, key: &str) -> Option<&str> {
        self.find(key).ok().map(|index| self.0[index].1.as_str())
    }

    /// The rest of each key that starts with `prefix`, in order, with its value.
    pub(crate) fn under<'a>(&'a self, prefix: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> {
        self.0
            .iter()
            .filter_map(move |(key, value)| Some((key.strip_prefix(prefix)?, value.as_str())))
    }

    /// Keeps a value under `key`, or with `None` removes it.
    pub(crate) fn put(&mut self, key: &str, value: Option<String>) {
        match (self.find(key), value) {
            (Ok(index), Some(value)) => self.0[index].1 = value,
            (Ok(index), None) => drop(self.0.remove(index)),
            (Err(index), Some(value)) => self.0.insert(index, (key.to_owned(), value)),
            (Err(_), None) => {}
        }
    }
}
