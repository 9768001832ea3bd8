#include <bits/stdc++.h>
using namespace std;

char field[17][17];

int main() {
    int n, m;
    cin >> n >> m;
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= m; j++) cin >> field[i][j];
    }

    set<pair<int, int>> lit;
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= m; j++) {
            if (!isdigit(field[i][j])) continue;
            vector<pair<int, int>> flags;
            for (int r = i - 1; r <= i + 1; r++) {
                for (int c = j - 1; c <= j + 1; c++) {
                    if (field[r][c] == 'F') flags.push_back({r, c});
                }
            }
            int digit = field[i][j] - '0';
            if ((int)flags.size() > digit) lit.insert(flags.begin(), flags.end());
        }
    }

    cout << lit.size() << '\n';
    for (auto flag : lit) cout << flag.first << ' ' << flag.second << '\n';
}
