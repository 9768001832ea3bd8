#include <iostream>
#include <utility>
#include <vector>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<int> a(n);
    for (int i = 0; i < n; i++) {
        cin >> a[i];
    }
    int low = 0, high = 0;
    for (int i = 1; i < n; i++) {
        if (a[i] < a[low]) {
            low = i;
        }
        if (a[i] > a[high]) {
            high = i;
        }
    }
    swap(a[low], a[high]);
    for (int i = 0; i < n; i++) {
        cout << a[i] << " ";
    }
    cout << endl;
}
