#include <bits/stdc++.h>
using namespace std;

struct Stop {
    int number, row, col;
};

bool canFollow(Stop a, Stop b) {
    if (a.number == b.number) return false;
    int rows = abs(a.row - b.row), cols = abs(a.col - b.col);
    return rows == 0 || cols == 0 || rows == cols;
}

int main() {
    int height, width, moves;
    cin >> height >> width >> moves;
    vector<vector<int>> board(height, vector<int>(width));
    vector<Stop> stops;
    for (int row = 0; row < height; row++) {
        for (int col = 0; col < width; col++) {
            cin >> board[row][col];
            if (board[row][col] != 0) stops.push_back({board[row][col], row, col});
        }
    }
    sort(stops.begin(), stops.end(), [](Stop a, Stop b) { return a.number < b.number; });

    int count = stops.size();
    bool isTrue = count == moves + 1;
    for (int i = 1; i < count; i++)
        if (!canFollow(stops[i - 1], stops[i])) isTrue = false;
    if (!isTrue) {
        cout << "Wrong Board\n";
        return 0;
    }

    for (int i = 0; i < count; i++) board[stops[i].row][stops[i].col] = i + 1;
    for (const auto &line : board) {
        for (int place : line) cout << place << " ";
        cout << "\n";
    }
}
