#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;
    vector<int> playing(n, 1);
    int i = n - 1;
    for (int turn = 0; turn < n; turn++) {
        int words = 0;
        while (words < k) {
            i = (i + 1) % n;
            words += playing[i];
        }
        playing[i] = 0;
        cout << i + 1 << " ";
    }
    cout << endl;
}
