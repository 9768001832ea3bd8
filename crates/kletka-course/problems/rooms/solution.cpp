#include <iostream>
#include <string>
#include <utility>
#include <vector>
using namespace std;

const int DY[] = {1, 0, -1, 0}, DX[] = {0, 1, 0, -1};

int main() {
    int n, m;
    cin >> n >> m;
    vector<string> plan(n + 2, string(m + 2, '#'));
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++) cin >> plan[i][j];
    int rooms = 0;
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= m; j++) {
            if (plan[i][j] != '.') continue;
            rooms++;
            plan[i][j] = '#';
            vector<pair<int, int>> stack = {{i, j}};
            while (!stack.empty()) {
                auto [row, column] = stack.back();
                stack.pop_back();
                for (int k = 0; k < 4; k++) {
                    int y = row + DY[k], x = column + DX[k];
                    if (plan[y][x] == '.') {
                        plan[y][x] = '#';
                        stack.push_back({y, x});
                    }
                }
            }
        }
    }
    cout << rooms << endl;
}
