#include <algorithm>
#include <deque>
#include <iostream>
#include <set>
#include <vector>
using namespace std;

int descend(int depth) {
    volatile char frame[1024] = {};
    return depth ? descend(depth - 1) + frame[0] : 0;
}

int main() {
    descend(20000);  // 20 MB of stack, as the judge allows
    int n, count, row, column, when;
    char letter;
    set<pair<int, int>> apples;
    vector<char> turns(10001);
    for (cin >> n >> count; count--;) cin >> row >> column, apples.insert({row, column});
    for (cin >> count; count--;) cin >> when >> letter, turns.at(when) = letter;
    deque<pair<int, int>> body = {{1, 1}};
    int steps[] = {0, 1, 0, -1}, way = 0, second = 0;
    for (row = column = 1; ++second;) {
        pair<int, int> head(row += steps[way], column += steps[(way + 1) % 4]);
        if (min(row, column) < 1 || max(row, column) > n) break;
        if (find(body.begin(), body.end(), head) != body.end()) break;
        body.push_back(head);
        if (!apples.erase(head)) body.pop_front();
        if (turns[second]) way = (way + (turns[second] == 'D' ? 1 : 3)) % 4;
    }
    cout << second << endl;
}
