#include <bits/stdc++.h>
using namespace std;

const int D_ROW[4] = {-1, 0, 1, 0};
const int D_COL[4] = {0, 1, 0, -1};

struct Ant {
    int row, col, heading = 0;
};

int main() {
    int height, width, minutes;
    cin >> height >> width >> minutes;
    vector<vector<int>> field(height + 1, vector<int>(width + 1, 0));
    Ant ants[3];
    for (Ant &ant : ants) cin >> ant.row >> ant.col;

    for (int minute = 0; minute < minutes; minute++) {
        for (int i = 0; i < 3; i++) {
            Ant &ant = ants[i];
            if (field[ant.row][ant.col] == 0) {
                field[ant.row][ant.col] = i + 1;
                ant.heading = (ant.heading + 1) % 4;
            } else {
                field[ant.row][ant.col] = 0;
                ant.heading = (ant.heading + 3) % 4;
            }
            int row = ant.row + D_ROW[ant.heading];
            int col = ant.col + D_COL[ant.heading];
            if (row >= 1 && row <= height && col >= 1 && col <= width) {
                ant.row = row;
                ant.col = col;
            }
        }
    }

    for (int row = 1; row <= height; row++) {
        for (int col = 1; col <= width; col++) cout << field[row][col] << " ";
        cout << "\n";
    }
}
