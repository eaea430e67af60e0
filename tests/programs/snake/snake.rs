use std::collections::{HashMap, HashSet, VecDeque};
use std::io::Read;

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut items = text.split_whitespace().map(|item| match item {
        "D" => 1,
        "L" => -1,
        number => number.parse::<i32>().unwrap(),
    });
    let mut next = || items.next().unwrap();
    let side = next();
    let mut apples: HashSet<_> = (0..next()).map(|_| (next(), next())).collect();
    let turns: HashMap<_, _> = (0..next()).map(|_| (next(), next())).collect();
    let (mut head, mut step, mut second) = ((1, 1), (0, 1), 0);
    let (mut body, mut covered) = (VecDeque::from([head]), HashSet::new());
    covered.insert(head); // the start
    loop {
        second += 1;
        head = (head.0 + step.0, head.1 + step.1);
        if head.0.min(head.1) < 1 || head.0.max(head.1) > side || !covered.insert(head) {
            break;
        }
        body.push_back(head);
        if !apples.remove(&head) {
            covered.remove(&body.pop_front().unwrap());
        }
        if let Some(sign) = turns.get(&second) {
            step = (sign * step.1, -sign * step.0);
        }
    }
    println!("{second}"); // the answer
}
