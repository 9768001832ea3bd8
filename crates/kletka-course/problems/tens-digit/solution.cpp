#include <iostream>
using namespace std;

int main() {
    int n;
    cin >> n;
    cout << n / 10 % 10 << endl;
}
