#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <vector>
using namespace std;

int n;
vector<int> x;
vector<int> y;
vector<bool> visited;

int shortest(int here_x, int here_y, int rest) {
    if (rest == 0) {
        return abs(here_x) + abs(here_y);
    }
    int best = 1000000000;
    for (int i = 0; i < n; i++) {
        if (!visited[i]) {
            visited[i] = true;
            int step = abs(x[i] - here_x) + abs(y[i] - here_y);
            best = min(best, step + shortest(x[i], y[i], rest - 1));
            visited[i] = false;
        }
    }
    return best;
}

int main() {
    cin >> n;
    x.resize(n);
    y.resize(n);
    for (int i = 0; i < n; i++) {
        cin >> x[i] >> y[i];
    }
    visited.resize(n);
    cout << shortest(0, 0, n) << "\n";
}
