#include <iostream>
#include <vector>
using namespace std;

int n;
int s;
vector<int> a;

int ways(int i, int total) {
    if (i == n) {
        if (total == s) {
            return 1;
        }
        return 0;
    }
    return ways(i + 1, total + a[i]) + ways(i + 1, total - a[i]);
}

int main() {
    cin >> n >> s;
    a.resize(n);
    for (int i = 0; i < n; i++) {
        cin >> a[i];
    }
    cout << ways(1, a[0]) << "\n";
}
