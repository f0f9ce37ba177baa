//! Compiled functions against Rhai's interpreter.

use fastrand::Rng;
use rhai::{Dynamic, Engine, EvalAltResult::ErrorDataTooLarge, Scope};

use super::{Program, Value};

/// What `f(argument)` gives when interpreted, and when compiled. `None` is a fault, or giving up.
fn both(engine: &Engine, source: &str, argument: &Dynamic) -> [Option<String>; 2] {
    let ast = engine.compile(source).unwrap_or_else(|error| panic!("{error}: {source}"));
    let interpreted = engine.call_fn(&mut Scope::new(), &ast, "f", [argument.clone()]);
    // A random loop may double a value without end.
    if interpreted
        .as_ref()
        .is_err_and(|error| matches!(error.unwrap_inner(), ErrorDataTooLarge(..)))
    {
        return [None, None];
    }
    let program = Program::new(&ast, &|_| None);
    let compiled =
        program.machine(engine, 2_000).run(program.function("f").unwrap(), Value::of(argument));
    let compiled = compiled.map(Value::into_dynamic);
    [interpreted.ok(), compiled].map(|value| value.map(|value: Dynamic| format!("{value:?}")))
}

fn engine() -> Engine {
    let mut engine = Engine::new();
    engine.set_max_expr_depths(0, 0).set_max_call_levels(64).set_max_operations(1_000_000);
    engine.set_max_string_size(10_000).set_max_array_size(10_000);
    engine
}

#[test]
fn the_usual_ways_to_write_rules_are_compiled_and_agree() {
    let engine = engine();
    for body in [
        "let a = [[1], [2]]; let b = a; b[0].push(n); b[-1][0] += 3; [a, b]",
        "let s = \"a♟c\"; let t = s; t[1] = 'x'; t[2] = '♙'; [s, t, s[2], s[-2], s.len, t.len()]",
        "let s = \"\"; s.pad(n, '.'); s += 'X'; s += n; s.replace('.', 'o'); `${s}-${n}`",
        "let a = [3, 1, n]; a.sort(); push(a, 0); a += [7]; a += 8; a.reverse(); a.pop(); a",
        "let t = 0; for (x, i) in [5, 6, 7] { if i == 1 { continue; } t += x * i; } t",
        "let a = []; for i in range(n, -1, -2) { a.push(i); } for c in \"xy\".chars() { a.push(c); } a",
        "let i = 0; do { i += 2; } until i > n; do { i -= 1; } while i > 9; loop { break i; }",
        "let n = n + 1; { let n = 0; n += 1; } while n < 9 { n *= 2; } n;",
        "[n in 0..3, n in 0..=n, [1] !in [[1], [2]], 'a' == \"a\", [n].get(4) ?? 9, n[1], 2 ** n]",
        "let a = [1, 2, 3]; [g(a, a.pop()), a.pop().max(a.len()), a[a.len() - 1]]",
        "if n > 0 { return f(n - 1) + n; } 0",
        "let m = #{ a: [n], b: 1 }; let c = m; c.a.push(2); c[\"d\"] = m.b; c.b += 1; [m, c, c.e, \"d\" in c, c.keys()]",
        "[switch n { 1 | 3 => 'a', _ => 'b' }, switch `${n}` { \"3\" if n > 3 => 1, \"3\" => 2 }, switch n { 0..9 => 1 }]",
    ] {
        let source = format!("fn g(a, b) {{ a.push(b); a }} fn f(n) {{ {body} }}");
        let [interpreted, compiled] = both(&engine, &source, &3.into());
        assert!(
            compiled.is_some() && compiled == interpreted,
            "{body}: {compiled:?} {interpreted:?}"
        );
    }
}

#[test]
fn faults_runaways_and_the_rest_of_the_language_are_left_to_the_interpreter() {
    let engine = engine();
    for body in [
        "1 / (n - 3)",
        "[1][n]",
        "if n { 1 }",
        "loop { n += 1; }",
        "f(n)",
        "throw n",
        "print(\"\"); n",
        "[1].map(|x| x + n)",
        "[1].map(|x| x)",
        "const A = [n]; push(A, 1); A",
        "let m = #{ len: || 7 }; m.len()",
        "let a = []; a.pad(9000, n); for i in 0..300 { a.shift(); } n",
        "try { 1 / (n - 3) } catch { 2 }",
    ] {
        assert_eq!(both(&engine, &format!("fn f(n) {{ {body} }}"), &3.into())[1], None, "{body}");
    }
}

/// For each kind of code, its forms. A capital letter after `$` is filled with one of that kind:
/// an Integer, a Boolean, an Array, a Map, a Key, a String, a Letter, a Value of any kind, or a Command.
#[rustfmt::skip]
const FORMS: [(char, &[&str]); 9] = [
    ('I', &[
        "0", "1", "2", "(-1)", "n", "m", "($I + $I)", "($I - $I)", "($I * $I)", "($I / $I)", "($I % $I)",
        "($I & $I)", "($I | $I)", "($I ^ $I)", "($I << $I)", "($I >> $I)", "(-$I)", "($I ** 2)", "64",
        "9223372036854775807", "abs($I)", "min($I, $I)", "max(m, $I)", "$A.len()", "$S.len", "a[$I]",
        "t[$I][$I]", "t[a[0]][0]", "(a.pop() ?? 0)", "(t[0].shift() ?? 1)", "(a.get($I) ?? 5)",
        "s.index_of($L)", "(if $B { $I } else { $I })", "g(m, $I)", "g($I, { m += 1; m })",
        "(for x in $A { if $B { break x; } } ?? 3)", "$L.to_int()", "(a.pop() ?? 0).max(a.len())",
        "o.x", "$M.x", "o.list[$I]", "o[$K]", "$M.len()", "(o.len ?? 4)", "(o.remove($K) ?? 1)", "o.inner.x",
        "(switch $V { 0 | 1 => $I, 2 if $B => $I, 'a' => 5, \"a\" => 6, () => 7, true => 8, 2..9 if $B => $I, _ => $I })",
    ]),
    ('B', &[
        "true", "false", "(n > 1)", "($I < $I)", "($I <= $I)", "($I > $I)", "($I >= $I)", "($V == $V)",
        "($V != $V)", "($V < $V)", "($B && $B)", "($B || $B)", "(!$B)", "($V in $A)", "($L in $S)",
        "($I in $I..$I)", "($I !in $I..=$I)", "$A.is_empty()", "m[$I]", "($B ^ $B)", "($A == $A)",
        "($K in $M)", "($M == $M)",
    ]),
    ('A', &[
        "a", "[1, 2]", "t[0]", "[$I, $I]", "[$V]", "($A + $A)", "$A.extract($I)", "a.split($I)",
        "$S.split($L)", "t[1].drain(0, $I)", "h(a, $V)", "t", "o.list", "$M.values()",
    ]),
    ('M', &["o", "#{ x: 1 }", "o.inner", "#{ x: $I, list: $A }", "#{ y: $V, len: $I, x: $I }", "($M + $M)"]),
    ('K', &["\"x\"", "\"y\"", "\"list\"", "$S", "$V"]),
    ('S', &[
        "s", "\"ab\"", "\"é.a\"", "($S + $V)", "($L + $S)", "`${$I}${$L}${$S}`", "$V.to_string()",
        "$S.sub_string($I, $I)",
    ]),
    ('L', &["'a'", "'é'", "'.'", "s[$I]", "$S[0]"]),
    ('V', &["n", "s", "()", "$I", "$B", "$A", "$S", "$L", "1.0", "\"a\"", "$M", "o.y.to_string()"]),
    ('C', &[
        "m += 1;", "a.push(n);", "s += 'z';", "m = $I;", "m -= $I;", "m <<= $I;", "m %= $I;", "m |= $I;",
        "let m = $I;", "let a = $A;", "a[$I] = $I;", "a[$I] += $V;", "t[$I][$I] = $V;", "t[$I] += $V;",
        "t[$I].push($V);", "push(a, $V);", "push(t[0], $V);", "a += $V;", "s += $V;", "s -= $L;", "s[$I] = $L;",
        "s.replace($L, $L);", "a.reverse();", "t[1].insert($I, $V);", "t.push(a);", "a = $A;", "s[0].make_upper();",
        "if $B { $C } else { $C $C }", "if $B { return $V; }", "{ $C $C }", "a.pop().abs();", "take(m);",
        "for x in $A { $C if $B { continue; } $C }", "for (m, n) in $S { t.push([m, n]); }",
        "for m in $I % 4..$I % 5 { $C if $B { break; } }", "for x in range($I % 9, $I % 9, $I) { a.push(x); }",
        "let k = 0; while k < 2 && $B { k += 1; $C }", "o.y = $V;", "o[$K] = $V;", "o.x += $I;", "o.y += $V;",
        "o.list.push($V);", "o.list.reverse();", "o.inner.x = $I;", "o = $M;", "o.set($K, $V);", "a[0].x = 1;",
        "switch $I { 0 => { $C } 1 => { $C } }",
    ]),
];

/// The first three forms of each kind hold no other.
fn random_code(rng: &mut Rng, kind: char, depth: u32) -> String {
    let forms = FORMS.iter().find(|(own, _)| *own == kind).unwrap().1;
    let count = if depth == 0 || rng.u8(..4) == 0 { 3 } else { forms.len() };
    let form = forms[rng.usize(..count)];
    let mut pieces = form.split('$');
    let mut code = pieces.next().unwrap().to_owned();
    for piece in pieces {
        match piece.chars().next().filter(char::is_ascii_uppercase) {
            Some(kind) => code.extend([&random_code(rng, kind, depth - 1), &piece[1..]]),
            None => code.extend(["$", piece]),
        }
    }
    code
}

#[test]
fn whatever_a_random_function_gives_when_compiled_it_gives_when_interpreted() {
    let (engine, mut rng, mut agreed) = (engine(), Rng::with_seed(1), 0);
    let rounds = 5_000;
    for _ in 0..rounds {
        let [first, second, value] = ['C', 'C', 'V'].map(|kind| random_code(&mut rng, kind, 3));
        let source = format!(
            "fn g(x, y) {{ x -= y; x }} fn h(x, y) {{ x.push(y); x }}
             fn f(n) {{ let m = n; let a = [n, 0, 2]; let t = [a, [1, n]]; let s = \"a.é\" + n;
                 let o = #{{ x: n, list: a, inner: #{{ x: 2 }} }};
                 {first} {second} ;[{value}, m, a, t, s, o] }}"
        );
        if engine.compile(&source).is_ok() {
            let [interpreted, compiled] = both(&engine, &source, &rng.i64(-1..4).into());
            assert!(
                compiled.is_none() || compiled == interpreted,
                "{source}\n{compiled:?}\n{interpreted:?}"
            );
            agreed += usize::from(compiled.is_some());
        }
    }
    assert!(agreed > rounds / 2, "only {agreed} were compiled");
}
