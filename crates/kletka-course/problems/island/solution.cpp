#include <bits/stdc++.h>
using namespace std;

char cells[102][102];
bool ring[102][102];

int main() {
    int height, width;
    cin >> height >> width;
    for (int i = 1; i <= height; i++)
        for (int j = 1; j <= width; j++) cin >> cells[i][j];

    int row = 0, col = 0;
    for (int i = 1; i <= height; i++) {
        for (int j = 1; j <= width; j++) {
            if (cells[i][j] != '#') continue;
            for (int r = i - 1; r <= i + 1; r++) {
                for (int c = j - 1; c <= j + 1; c++) {
                    if (cells[r][c] == '.') {
                        ring[r][c] = true;
                        row = r;
                        col = c;
                    }
                }
            }
        }
    }

    while (ring[row][col]) {
        cout << row << " " << col << "\n";
        ring[row][col] = false;
        if (ring[row - 1][col]) row--;
        else if (ring[row][col - 1]) col--;
        else if (ring[row + 1][col]) row++;
        else col++;
    }
}
