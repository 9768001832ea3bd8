#include <bits/stdc++.h>
using namespace std;

const int dx[4] = {-1, 1, 0, 0};
const int dy[4] = {0, 0, -1, 1};

bool cow[1003][1003];
int beside[1003][1003];

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    int comfortable = 0;
    for (int i = 0; i < n; i++) {
        int x, y;
        cin >> x >> y;
        x++;
        y++;
        cow[x][y] = true;
        if (beside[x][y] == 3) comfortable++;
        for (int d = 0; d < 4; d++) {
            int nx = x + dx[d], ny = y + dy[d];
            beside[nx][ny]++;
            if (cow[nx][ny] && beside[nx][ny] == 3) comfortable++;
            if (cow[nx][ny] && beside[nx][ny] == 4) comfortable--;
        }
        cout << comfortable << '\n';
    }
}
