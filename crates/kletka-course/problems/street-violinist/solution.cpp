#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<int> a(n + 1), best(n + 1, 0);
    for (int i = 1; i <= n; i++) cin >> a[i];
    best[1] = a[1];
    for (int i = 2; i <= n; i++) best[i] = max(best[i - 1], best[i - 2] + a[i]);
    cout << best[n] << endl;
}
