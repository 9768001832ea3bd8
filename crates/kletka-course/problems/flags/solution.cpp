#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    vector<string> cloth(n);
    for (string &row : cloth) cin >> row;

    vector<vector<int>> down(n, vector<int>(m, 1));
    for (int i = n - 2; i >= 0; i--)
        for (int j = 0; j < m; j++)
            if (cloth[i][j] == cloth[i + 1][j]) down[i][j] = down[i + 1][j] + 1;

    int answer = 0;
    for (int i = 0; i < n; i++) {
        tuple<int, char, char, char> onTheLeft;
        int width = 0;
        for (int j = 0; j < m; j++) {
            int h = down[i][j];
            if (i + 3 * h <= n && down[i + h][j] == h && down[i + 2 * h][j] >= h) {
                auto flag = make_tuple(h, cloth[i][j], cloth[i + h][j], cloth[i + 2 * h][j]);
                width = flag == onTheLeft ? width + 1 : 1;
                onTheLeft = flag;
            } else {
                width = 0;
            }
            answer += width;
        }
    }
    cout << answer << "\n";
}
