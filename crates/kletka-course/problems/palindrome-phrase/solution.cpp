#include <iostream>
#include <string>
using namespace std;

int main() {
    string s;
    getline(cin, s);
    int n = s.size();
    string straight = "", reversed = "";
    for (int i = 0; i < n; i++) {
        if (s[i] != ' ') {
            straight = straight + s[i];
            reversed = s[i] + reversed;
        }
    }
    if (straight == reversed) {
        cout << "YES" << endl;
    } else {
        cout << "NO" << endl;
    }
}
