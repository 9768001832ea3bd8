#include <bits/stdc++.h>
using namespace std;

const int D_ROW[4] = {0, -1, 0, 1};
const int D_COL[4] = {1, 0, -1, 0};

int main() {
    int n, d, k;
    cin >> n >> d >> k;
    vector<int> rows = {0}, cols = {0};
    int turns = 0, steps = 0;
    for (int i = 0; i < n; i++) {
        rows.push_back(rows.back() + D_ROW[turns % 4]);
        cols.push_back(cols.back() + D_COL[turns % 4]);
        steps++;
        if (steps == d) {
            steps = 0;
            turns++;
            if (turns % 2 == 0) d *= k;
        }
    }

    int top = *min_element(rows.begin(), rows.end());
    int left = *min_element(cols.begin(), cols.end());
    int height = *max_element(rows.begin(), rows.end()) - top + 1;
    int width = *max_element(cols.begin(), cols.end()) - left + 1;
    vector<string> picture(height, string(width, '.'));
    for (int i = 0; i <= n; i++) picture[rows[i] - top][cols[i] - left] = '*';

    cout << height << " " << width << "\n";
    for (const string &line : picture) cout << line << "\n";
}
