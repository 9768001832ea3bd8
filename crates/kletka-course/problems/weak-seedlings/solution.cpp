#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<int> a(n);
    for (int i = 0; i < n; i++) {
        cin >> a[i];
    }
    int total = 0;
    for (int i = 0; i < n; i++) {
        total += a[i];
    }
    int count = 0;
    for (int i = 0; i < n; i++) {
        if (a[i] * n < total) {
            count++;
        }
    }
    cout << count << endl;
}
