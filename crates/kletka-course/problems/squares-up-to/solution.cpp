#include <iostream>
using namespace std;

int main() {
    int n;
    cin >> n;
    int side = 1;
    while (side * side <= n) {
        cout << side * side << " ";
        side++;
    }
    cout << endl;
}
