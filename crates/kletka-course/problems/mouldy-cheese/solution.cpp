#include <iostream>
#include <vector>
using namespace std;

struct Cell {
    int y, x, day;
};

const int DY[] = {1, 0, -1, 0}, DX[] = {0, 1, 0, -1};
char cheese[32][32];

int main() {
    int n, m;
    cin >> n >> m;
    vector<Cell> queue;
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= m; j++) {
            cin >> cheese[i][j];
            if (cheese[i][j] == '*') queue.push_back({i, j, 0});
        }
    }
    int days = 0;
    for (size_t head = 0; head < queue.size(); head++) {
        Cell cell = queue[head];
        days = cell.day;
        for (int k = 0; k < 4; k++) {
            int y = cell.y + DY[k], x = cell.x + DX[k];
            if (cheese[y][x] == '.') {
                cheese[y][x] = '*';
                queue.push_back({y, x, days + 1});
            }
        }
    }
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++)
            if (cheese[i][j] == '.') days = -1;
    cout << days << endl;
}
