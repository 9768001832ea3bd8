#include <iostream>
#include <vector>
using namespace std;

int main() {
    const int MOD = 1000000007;
    int n;
    cin >> n;
    vector<long long> ways(n + 1, 0);
    ways[0] = 1;
    for (int s = 1; s <= n; s++) {
        for (int k = 1; k <= 6 && k <= s; k++) ways[s] += ways[s - k];
        ways[s] %= MOD;
    }
    cout << ways[n] << endl;
}
