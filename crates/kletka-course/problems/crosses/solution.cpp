#include <bits/stdc++.h>
using namespace std;

int main() {
    vector<int> wantedInColumn(3), wantedInRow(3);
    for (int &count : wantedInColumn) cin >> count;
    for (int &count : wantedInRow) cin >> count;

    int answer = 0;
    for (int code = 0; code < 512; code++) {
        vector<int> inColumn(3, 0), inRow(3, 0);
        int rest = code;
        for (int row = 0; row < 3; row++) {
            for (int col = 0; col < 3; col++) {
                inColumn[col] += rest % 2;
                inRow[row] += rest % 2;
                rest /= 2;
            }
        }
        if (inColumn == wantedInColumn && inRow == wantedInRow) answer++;
    }
    cout << answer << "\n";
}
