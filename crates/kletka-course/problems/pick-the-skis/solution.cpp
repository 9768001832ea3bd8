#include <iostream>
#include <cstdlib>
#include <vector>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<int> a(n);
    for (int i = 0; i < n; i++) {
        cin >> a[i];
    }
    int x;
    cin >> x;
    int best = 0;
    for (int i = 1; i < n; i++) {
        if (abs(a[i] - x) < abs(a[best] - x)) {
            best = i;
        }
    }
    cout << best + 1 << endl;
}
