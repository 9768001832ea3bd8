#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <vector>
using namespace std;

int n;
vector<int> w;

long long best(int i, long long difference) {
    if (i == n) {
        return abs(difference);
    }
    long long left = best(i + 1, difference + w[i]);
    long long right = best(i + 1, difference - w[i]);
    return min(left, right);
}

int main() {
    cin >> n;
    w.resize(n);
    for (int i = 0; i < n; i++) {
        cin >> w[i];
    }
    cout << best(1, w[0]) << "\n";
}
