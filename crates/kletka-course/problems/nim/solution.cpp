#include <iostream>
using namespace std;

int main() {
    int games;
    cin >> games;
    for (int game = 0; game < games; game++) {
        int n, x = 0;
        cin >> n;
        for (int i = 0; i < n; i++) {
            int heap;
            cin >> heap;
            x ^= heap;
        }
        cout << (x != 0 ? "first" : "second") << endl;
    }
}
