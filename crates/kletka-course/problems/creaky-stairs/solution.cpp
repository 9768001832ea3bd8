#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    int n;
    string s;
    cin >> n >> s;
    vector<long long> ways(n + 1, 0);
    ways[0] = 1;
    for (int i = 1; i <= n; i++) {
        if (s[i - 1] == '.') {
            ways[i] = ways[i - 1];
            if (i >= 2) ways[i] += ways[i - 2];
        }
    }
    cout << ways[n] << endl;
}
