//! Makes the wasm gzip better without changing what it does. `docs/performance.md` has the budget.

use std::collections::{BTreeSet, HashMap, VecDeque};

use wasm_encoder::{EntityType, ImportSection, Module, NameMap, NameSection, RawSection, Section};
use wasmparser::{Data, DataKind, Operator, Parser, Payload, TypeRef};

use crate::command::Result;

/// Bytes in a row that count as something two functions share.
const RUN: usize = 6;
/// Most of what gzip can look back on.
const WINDOW: usize = 24_000;
/// A run that more functions have is within gzip's reach anyway.
const MOST_SHARERS: usize = 200;

/// Names each function by its place in an order that keeps similar ones together. `wasm-opt` then sorts by name.
pub fn name_by_similarity(wasm: &[u8]) -> Result<Vec<u8>> {
    let (mut imports, mut bodies) = (0, Vec::new());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            // The bindings import nothing but functions.
            Payload::ImportSection(section) => imports = section.count(),
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            _ => {}
        }
    }
    let mut names = NameMap::new();
    (imports..)
        .zip(places(&bodies))
        .for_each(|(index, place)| names.append(index, &format!("f{place:05}")));
    let (mut section, mut named) = (NameSection::new(), wasm.to_vec());
    section.functions(&names);
    section.append_to(&mut named);
    Ok(named)
}

/// Greedy: next comes the function that shares the most with the window before it.
fn places(bodies: &[&[u8]]) -> Vec<usize> {
    let runs: Vec<BTreeSet<&[u8]>> = bodies
        .iter()
        .map(|body| body.windows(RUN).collect())
        .collect();
    let mut sharers: HashMap<&[u8], (Vec<usize>, i32)> = HashMap::new();
    for (function, runs) in runs.iter().enumerate() {
        runs.iter()
            .for_each(|run| sharers.entry(run).or_default().0.push(function));
    }
    let (mut scores, mut places) = (vec![0i64; bodies.len()], vec![usize::MAX; bodies.len()]);
    let mut count = |function: usize, change: i32, scores: &mut [i64]| {
        for run in &runs[function] {
            let Some((functions, in_window)) = sharers.get_mut(run) else {
                continue;
            };
            *in_window += change;
            if *in_window == change.max(0) && functions.len() < MOST_SHARERS {
                let worth = i64::from(change) * 100_000 / (functions.len() as i64 * 100).isqrt();
                functions.iter().for_each(|&other| scores[other] += worth);
            }
        }
    };
    let (mut window, mut size) = (VecDeque::new(), 0);
    for place in 0..bodies.len() {
        let unplaced = (0..bodies.len()).filter(|&function| places[function] == usize::MAX);
        let next = unplaced
            .max_by_key(|&function| scores[function] / (runs[function].len() as i64 + 20))
            .unwrap_or(0);
        places[next] = place;
        count(next, 1, &mut scores);
        window.push_back(next);
        size += bodies[next].len();
        while let Some(oldest) = window.pop_front_if(|_| size > WINDOW) {
            size -= bodies[oldest].len();
            count(oldest, -1, &mut scores);
        }
    }
    places
}

/// Numbers the imports, in the wasm and in its bindings. Their names end in hashes, which do not compress.
pub fn number_imports(wasm: &[u8], mut bindings: String) -> Result<(Vec<u8>, String)> {
    let mut module = Module::new();
    for payload in Parser::new(0).parse_all(wasm) {
        let payload = payload?;
        if let Payload::ImportSection(section) = payload {
            let mut imports = ImportSection::new();
            for (number, import) in section.into_imports().enumerate() {
                let import = import?;
                let TypeRef::Func(signature) = import.ty else {
                    return Err("an import is no function".into());
                };
                let name = if import.name.starts_with("__wbg_") {
                    &number.to_string()
                } else {
                    import.name
                };
                bindings = bindings.replace(&format!(" {}: ", import.name), &format!(" {name}: "));
                imports.import(import.module, name, EntityType::Function(signature));
            }
            module.section(&imports);
        } else if let Some((id, range)) = payload.as_section() {
            module.section(&RawSection {
                id,
                data: &wasm[range.start as usize..range.end as usize],
            });
        }
    }
    Ok((module.finish(), bindings))
}

/// Wipes the file, line and column that each panic would print, and with them the paths of the building machine.
/// `cargo xtask watch` keeps them.
pub fn blank_panic_locations(wasm: &mut [u8]) -> Result {
    let mut segments = Vec::new();
    for payload in Parser::new(0).parse_all(wasm) {
        let Payload::DataSection(section) = payload? else {
            continue;
        };
        for segment in section {
            let Data {
                kind: DataKind::Active { offset_expr, .. },
                data,
                range,
            } = segment?
            else {
                continue;
            };
            if let Operator::I32Const { value } = offset_expr.get_operators_reader().read()? {
                segments.push((
                    value as usize,
                    range.end as usize - data.len()..range.end as usize,
                ));
            }
        }
    }
    let in_file = |address: usize, length: usize| {
        let (start, bytes) = segments.iter().rfind(|(start, _)| *start <= address)?;
        Some(bytes.start + address - start)
            .filter(|at| at + length <= bytes.end)
            .map(|at| at..at + length)
    };
    let mut wiped = Vec::new();
    for address in segments
        .iter()
        .flat_map(|(start, bytes)| (start.next_multiple_of(4)..start + bytes.len()).step_by(4))
    {
        // A location is four words: the file name's address and length, a line and a column.
        let Some(record) = in_file(address, 16) else {
            continue;
        };
        let word = |index: usize| {
            wasm[record.start + 4 * index..][..4]
                .iter()
                .rfold(0, |word, &byte| word << 8 | usize::from(byte))
        };
        let is_plausible = (1..100_000).contains(&word(2)) && (1..1000).contains(&word(3));
        let is_source = |name: &[u8]| {
            name.ends_with(b".rs") && name.contains(&b'/') && name.iter().all(u8::is_ascii_graphic)
        };
        if let Some(name) =
            in_file(word(0), word(1)).filter(|name| is_plausible && is_source(&wasm[name.clone()]))
        {
            wiped.push((name, record));
        }
    }
    // Every location becomes an empty name at the first one's address.
    let Some(address) = wiped
        .first()
        .map(|(_, record)| wasm[record.start..record.start + 4].to_vec())
    else {
        return Ok(());
    };
    for (name, record) in wiped {
        wasm[name].fill(0);
        wasm[record.clone()].fill(0);
        wasm[record.start..record.start + 4].copy_from_slice(&address);
    }
    Ok(())
}
