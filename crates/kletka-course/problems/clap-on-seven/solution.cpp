#include <iostream>
using namespace std;

int main() {
    int n;
    cin >> n;
    int claps = 0;
    for (int i = 0; i < n; i++) {
        int x;
        cin >> x;
        if (x % 7 == 0 || x % 10 == 7) {
            claps++;
        }
    }
    cout << claps << endl;
}
