#include <deque>
#include <iostream>
#include <map>
#include <set>
using namespace std;
using Cell = pair<int, int>;

int main() {
    int side, count, row, column, second = 0, down = 0, right = 1;
    set<Cell> apples, covered;
    map<int, char> turns;
    for (cin >> side >> count; count-- && cin >> row >> column;) apples.insert({row, column});
    for (cin >> count; count-- && cin >> row;) cin >> turns[row];
    deque<Cell> body{{1, 1}};
    covered.insert({1, 1}); // the start
    for (row = column = 1;;) {
        second++, row += down, column += right;
        if (min(row, column) < 1 || max(row, column) > side || covered.count({row, column})) break;
        covered.insert({row, column});
        body.push_back({row, column});
        if (!apples.erase({row, column})) covered.erase(body.front()), body.pop_front();
        if (turns.count(second)) {
            swap(down, right);
            (turns[second] == 'D' ? right : down) *= -1;
        }
    }
    cout << second << "\n"; // the answer
}
