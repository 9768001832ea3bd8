#include <iostream>
using namespace std;

int main() {
    int n;
    cin >> n;
    cout << n * 8 << endl;
}
