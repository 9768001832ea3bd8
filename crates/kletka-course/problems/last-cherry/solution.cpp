#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;
    vector<int> moves(k);
    for (int i = 0; i < k; i++) cin >> moves[i];
    sort(moves.begin(), moves.end());
    vector<bool> win(n + 1, false);
    for (int i = 1; i <= n; i++) {
        for (int a : moves) {
            if (a <= i && !win[i - a]) win[i] = true;
        }
    }
    if (!win[n]) cout << 0;
    for (int a : moves) {
        if (a <= n && !win[n - a]) cout << a << " ";
    }
    cout << endl;
}
